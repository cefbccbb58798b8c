@param org.minojudge.web.http.Page page
@param org.minojudge.web.catalog.Sample sample
<div class="sample" data-sample="${sample.number()}" lang="${page.language()}">
  @for(var part : sample.parts())
    <div>
      @template.ui.code(page = page, title = page.t("catalog.sample." + part.kind(), sample.number()), text = part.text())
      @if(!part.whole())
        <p class="hint"><a href="${part.url()}">${page.t("catalog.sample-cut")}</a></p>
      @endif
    </div>
  @endfor
</div>
