@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.ContestViewer viewer
@if(page.user() == null)
  <a class="button primary" href="${page.returning("/signin")}">${page.t("contest.sign-in-to-join")}</a>
@else
  @template.ui.action(page = page, action = viewer.contest().url() + "/join", label = page.t("contest.join"), kind = "primary")
@endif
