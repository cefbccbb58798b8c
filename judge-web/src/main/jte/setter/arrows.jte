@param org.minojudge.web.http.Page page
@param String name
<button class="button quiet small" name="up" value="${name}" aria-label="${page.t("setter.up", name)}" title="${page.t("setter.up", name)}">↑</button><button class="button quiet small" name="down" value="${name}" aria-label="${page.t("setter.down", name)}" title="${page.t("setter.down", name)}">↓</button>
