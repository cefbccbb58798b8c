@import org.minojudge.core.language.Source
@import org.minojudge.web.catalog.Amounts
@import org.minojudge.web.http.Urls
@param org.minojudge.web.http.Page page
@param org.minojudge.web.catalog.Summary summary
@param org.minojudge.core.problem.Description description
@param java.util.List<org.minojudge.core.language.Language> languages
@param String language
@param String pdfUrl
@param String body
@param String filesUrl
!{var limits = summary.limits();}
<dl class="limits">
  <div>
    <dt>${page.t("catalog.time-limit")}</dt>
    <dd>
      ${Amounts.seconds(page, limits.time())}
      @for(var slower : languages)
        @if(!slower.timeLimit(limits.time()).equals(limits.time()))
          <small>${slower.name()}: ${Amounts.seconds(page, slower.timeLimit(limits.time()))}</small>
        @endif
      @endfor
    </dd>
  </div>
  <div><dt>${page.t("catalog.memory-limit")}</dt><dd>${Amounts.mebibytes(page, limits.memory())}</dd></div>
  <div><dt>${page.t("catalog.output-limit")}</dt><dd>${limits.output().toString()}</dd></div>
  <div><dt>${page.t("catalog.source-limit")}</dt><dd>${Source.SIZE_LIMIT.toString()}</dd></div>
</dl>
@if(!pdfUrl.isEmpty())
  <iframe class="statement-pdf" src="${pdfUrl}" title="${page.t("catalog.statement")}"></iframe>
  <p><a href="${pdfUrl}">${page.t("catalog.open-pdf")}</a></p>
@endif
<article class="statement prose" lang="${language}">$unsafe{body}</article>
@if(!description.attachments().isEmpty())
  <section>
    <h2>${page.t("catalog.attachments")}</h2>
    <ul>
      @for(var file : description.attachments())
        <li><a href="${filesUrl}attachments/${Urls.encode(file.getFileName().toString())}">${file.getFileName().toString()}</a></li>
      @endfor
    </ul>
  </section>
@endif
@if(!description.credits().isEmpty())
  <footer class="credits muted">
    @for(String line : description.credits())
      <p>${line}</p>
    @endfor
  </footer>
@endif
