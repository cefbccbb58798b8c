@param org.minojudge.web.http.Page page
@param org.minojudge.web.jury.desk.Desk desk
@param org.minojudge.web.http.Form query
@template.layout(page = page, title = page.t("jury.desk"), head = @`@template.jury.head()`, content = @`
  @template.ui.tabs(page = page, menu = org.minojudge.web.http.Menu.MANAGE)
  @template.ui.header(title = page.t("jury.desk"), subtitle = page.t("jury.desk.about"))
  @template.jury.desk(page = page, desk = desk, query = query, contests = true)
`)
