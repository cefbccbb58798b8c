@import java.util.List
@import java.util.Map
@param org.minojudge.web.http.Page page
@param org.minojudge.core.verdict.Evidence evidence
<div class="stack">
  @for(var part : List.of(Map.entry("checker", evidence.judgeMessage()), Map.entry("note", evidence.teamMessage()), Map.entry("output", evidence.output()), Map.entry("errors", evidence.errors())))
    @if(!part.getValue().isEmpty())
      @template.ui.code(page = page, title = page.t("submission.evidence." + part.getKey()), text = part.getValue())
    @endif
  @endfor
</div>
