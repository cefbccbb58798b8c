@param org.minojudge.web.http.Page page
@param org.minojudge.web.catalog.ProblemEntry problem
@param java.util.List<org.minojudge.web.catalog.Tab> tabs
@param String current
@template.ui.header(title = problem.title(page.language()), actions = @`@template.catalog.badges(page = page, problem = problem)`)
@template.catalog.tabs(page = page, tabs = tabs, current = current)
