@param org.minojudge.web.http.Page page
@param org.minojudge.core.verdict.Verdict verdict
@param boolean brief = false
!{String name = page.t("site.verdict." + verdict.name());}
<span class="verdict" data-verdict="${verdict.name()}" title="${brief ? name : null}">${brief ? verdict.name() : name}</span>
