@param org.minojudge.web.http.Page page
@param String action
@param String label
@param String kind = ""
@param String confirm = null
@param String name = null
@param String value = null
<form method="post" action="${action}" data-confirm="${confirm}">
  @template.ui.csrf(page = page)
  <button class="button ${kind}" name="${name}" value="${value}">${label}</button>
</form>
