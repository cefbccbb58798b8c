@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.ContestViewer viewer
@param org.minojudge.web.jury.clarification.Inboxes.Inbox inbox
<link rel="stylesheet" href="/static/clarifications.css">
<script type="module" src="/static/clarifications.js"></script>
<div id="inbox" class="no-print" role="status">@template.jury.inbox(page = page, viewer = viewer, inbox = inbox)</div>
