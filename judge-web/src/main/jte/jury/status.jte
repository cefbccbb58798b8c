@param org.minojudge.web.http.Page page
@param org.minojudge.web.submission.Submission submission
!{var outcome = submission.outcome();}
@if(outcome == null)
  <span class="verdict" data-verdict="pending">${page.t("jury.waiting")}</span>
@else
  @template.ui.verdict(page = page, verdict = outcome.verdict())
  ${outcome.score() == null ? "" : page.number(outcome.score())}
  @if(outcome.overriddenBy() != null)
    <span class="badge info">${page.t("submission.overridden")}</span>
  @endif
@endif
@if(submission.ignoredBecause() != null)
  <span class="badge warning">${page.t("submission.ignored")}</span>
@endif
