@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.pages.Frame frame
@param org.minojudge.web.jury.desk.Desk desk
@param org.minojudge.web.http.Form query
@template.contest.frame(page = page, frame = frame, title = page.t("jury.desk"), head = @`@template.jury.head()`, content = @`
  @template.jury.desk(page = page, desk = desk, query = query, contests = false)
`)
