@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.Contest contest
@param org.minojudge.web.contest.model.LetteredProblem problem
<p class="alert warning">${page.t("contest.signpost", contest.title())} <a href="${contest.url(problem)}">${page.t("contest.signpost.link", problem.label())}</a></p>
