@param org.minojudge.web.http.Page page
@param org.minojudge.web.catalog.ProblemEntry problem
@param java.util.List<org.minojudge.web.catalog.Tab> tabs
@param String language
@param String html = null
@param boolean pdf = false
@template.layout(page = page, title = page.t("practice.editorial") + " · " + problem.title(page.language()), width = "wide", head = @`@template.catalog.head()`, content = @`
  @template.catalog.heading(page = page, problem = problem, tabs = tabs, current = problem.url() + "/editorial")
  @if(pdf)
    <iframe class="document" src="${problem.url()}/editorial/pdf" title="${page.t("practice.editorial")}"></iframe>
    <p><a href="${problem.url()}/editorial/pdf">${page.t("catalog.open-pdf")}</a></p>
  @elseif(html != null)
    <article class="statement prose" lang="${language}">$unsafe{html}</article>
  @else
    @template.ui.empty(title = page.t("practice.editorial.locked"), actions = @`<a class="button primary" href="${problem.url()}">${page.t("submission.back")}</a>`)
  @endif
`)
