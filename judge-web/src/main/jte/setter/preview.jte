@param org.minojudge.web.http.Page page
@param org.minojudge.web.setter.Draft draft
@param org.minojudge.web.catalog.ProblemVersion version
@param String statement
@template.setter.frame(page = page, draft = draft, tab = "preview", content = @`
  <p class="alert info">${page.t("setter.previewing", version.isDraft() ? page.t("catalog.draft") : page.t("setter.version", version.number()))}</p>
  <div class="card stack">$unsafe{statement}</div>
`)
