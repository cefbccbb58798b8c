@param org.minojudge.web.http.Page page
@param org.minojudge.web.submission.SubmissionView view
@if(view.verdict() != null)
  @template.ui.verdict(page = page, verdict = view.verdict())
@else
  <span class="verdict" data-verdict="pending">${page.t(view.awaited() ? "submission.status." + view.status().id() : "submission.withheld")}</span>
@endif
@if(view.ignored())
  <span class="badge warning">${page.t("submission.ignored")}</span>
@endif
