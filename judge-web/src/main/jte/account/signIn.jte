@import org.minojudge.web.http.Form
@import org.minojudge.web.http.Page
@import org.minojudge.web.http.Urls
@param Page page
@param Form form
@param boolean signUpOpen
@template.layout(page = page, title = page.t("account.sign-in"), width = "narrow", content = @`
  <section class="card">
    <h1>${page.t("account.sign-in")}</h1>
    @template.ui.form(page = page, action = "/signin", form = form, content = @`
      <input type="hidden" name="next" value="${form.value("next")}">
      @template.ui.field(page = page, form = form, name = "username", label = page.t("account.username"), autocomplete = "username", required = true, autofocus = !form.hasErrors())
      @template.ui.field(page = page, form = form, name = "password", label = page.t("account.password"), type = "password", autocomplete = "current-password", required = true, autofocus = form.hasErrors())
      @template.ui.checkbox(form = form, name = "remember", label = page.t("account.remember"))
      <button class="button primary block">${page.t("account.sign-in")}</button>
    `)
  </section>
  <p class="center muted">
    @if(signUpOpen)
      ${page.t("account.new-here")} <a href="/signup?next=${Urls.encode(form.value("next"))}">${page.t("account.sign-up")}</a><br>
    @endif
    ${page.t("account.forgot")}
  </p>
`)
