@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form form
@template.account.settings(page = page, title = page.t("account.profile"), content = @`
  <section class="card">
    <h2>${page.t("account.profile")}</h2>
    @template.ui.form(page = page, action = "/account", form = form, content = @`
      @template.ui.field(page = page, form = form, name = "display_name", label = page.t("account.display-name"), hint = page.t("account.display-name.hint"), autocomplete = "name")
      @template.ui.field(page = page, form = form, name = "organization", label = page.t("account.organization"), hint = page.t("account.organization.hint"), autocomplete = "organization")
      <button class="button primary">${page.t("site.save")}</button>
    `)
  </section>
`)
