@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.ContestViewer viewer
@param org.minojudge.web.jury.clarification.Inboxes.Inbox inbox
@if(inbox.waiting() > 0)
  <a class="alert info inbox" href="${viewer.contest().url()}/clarifications" data-waiting="${inbox.waiting()}">
    <strong>${page.t(viewer.isStaff() ? "jury.open-questions" : "jury.unread", inbox.waiting())}</strong>
    <span>${inbox.latest()}</span>
  </a>
@endif
