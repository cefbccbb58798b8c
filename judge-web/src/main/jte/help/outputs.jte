@param org.minojudge.web.http.Page page
@param org.minojudge.core.coaching.OutputDiff difference
@param boolean oneRightAnswer
@param boolean marked
@param String checkerMessage
<div class="pair outputs">
  @template.help.output(page = page, kind = "expected", title = page.t(oneRightAnswer ? "help.expected" : "help.one-answer"), side = difference.expected(), marked = marked && oneRightAnswer)
  @template.help.output(page = page, kind = "actual", title = page.t("help.actual"), side = difference.actual(), marked = marked && oneRightAnswer)
</div>
@if(!checkerMessage.isBlank())
  @template.ui.code(page = page, title = page.t("submission.evidence.note"), text = checkerMessage)
@endif
