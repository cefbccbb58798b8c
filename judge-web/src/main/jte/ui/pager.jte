@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form query
@param String field
@param String next
@if(next != null || query.optional(field).isPresent())
  <nav class="pagination" aria-label="${page.t("site.pages")}">
    @if(query.optional(field).isPresent())
      <a class="button" href="${page.urlWith(field, null)}">${page.t("site.first-page")}</a>
    @endif
    @if(next != null)
      <a class="button" rel="next" href="${page.urlWith(field, next)}">${page.t("site.next-page")}</a>
    @endif
  </nav>
@endif
