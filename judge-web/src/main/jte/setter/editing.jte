@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form form
@param String action
@param gg.jte.Content content
@param boolean files = false
<form class="form" method="post" action="${action}" enctype="${files ? "multipart/form-data" : null}" data-editing="${form.hasErrors() ? "unsaved" : "saved"}">
  @template.ui.csrf(page = page)
  <input type="hidden" name="seen" value="${form.value("seen")}">
  @if(form.hasErrors())
    <p class="alert danger" role="alert">
      ${form.error() == null ? page.t("setter.not-saved") : page.t(form.error())}
      @if(form.value("conflict").equals("true"))<a href="${action}" target="_blank">${page.t("setter.conflict.open")}</a>@endif
      @if(files)${page.t("setter.choose-again")}@endif
    </p>
  @endif
  ${content}
</form>
