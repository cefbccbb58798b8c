@param org.minojudge.web.http.Page page
<input type="hidden" name="_csrf" value="${page.csrfToken()}">
