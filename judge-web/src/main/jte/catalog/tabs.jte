@param org.minojudge.web.http.Page page
@param java.util.List<org.minojudge.web.catalog.Tab> tabs
@param String current
@if(!tabs.isEmpty())
  <nav class="tabs" aria-label="${page.t("site.sections")}">
    @for(var tab : tabs)
      <a href="${tab.href()}" aria-current="${String.valueOf(tab.href().equals(current))}">${page.t(tab.label())}</a>
    @endfor
  </nav>
@endif
