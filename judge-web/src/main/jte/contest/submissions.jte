@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.pages.Frame frame
@param org.minojudge.web.submission.SubmissionPages pages
@param java.util.List<org.minojudge.web.submission.SubmissionView> rows
@param org.minojudge.web.http.Form query
@param String next
@template.contest.frame(page = page, frame = frame, title = page.t("contest.own-submissions"), head = @`@template.submission.head()`, content = @`
  @template.submission.rows(page = page, pages = pages, rows = rows)
  @template.ui.pager(page = page, query = query, field = "before", next = next)
`)
