@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Menu menu
<nav class="tabs" aria-label="${page.t("site.sections")}">
  @for(var entry : page.menu(menu))
    <a href="${entry.href()}" aria-current="${String.valueOf(entry.equals(page.current(menu)))}">${page.t(entry.labelKey())}</a>
  @endfor
</nav>
