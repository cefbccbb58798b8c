@param org.minojudge.web.http.Page page
@param String url
@param String language
@param org.minojudge.web.practice.Histogram histogram
@param boolean editorial
<link rel="stylesheet" href="/static/practice.css">
<section class="card" id="accepted">
  @if(!histogram.bars().isEmpty())
    @template.practice.histogram(page = page, language = language, histogram = histogram)
  @endif
  <p class="row">
    @if(editorial)
      <a class="button primary" href="${url}/editorial">${page.t("practice.read-editorial")}</a>
    @endif
    <a class="button" href="${url}/statistics">${page.t("practice.see-boards")}</a>
  </p>
</section>
