@param org.minojudge.web.http.Page page
@param String kind
@param String title
@param org.minojudge.core.coaching.OutputDiff.Side side
@param boolean marked
<figure class="code ${kind}">
  <figcaption><span>${title}</span>@if(side.cutBefore() && !side.lines().isEmpty())<span class="cut">${page.t("help.from-line", side.lines().get(0).number())}</span>@endif</figcaption>
  <pre tabindex="0"><code>@for(var line : side.lines())@for(var piece : line.pieces())@if(marked && piece.marked())<mark>${piece.text()}</mark>@else${piece.text()}@endif@endfor${"\n"}@endfor@if(side.cutAfter())…@elseif(side.lines().isEmpty())<span class="muted">${page.t("help.nothing")}</span>@endif</code></pre>
</figure>
