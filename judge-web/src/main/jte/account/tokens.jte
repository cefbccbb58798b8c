@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form form
@param java.util.List<org.minojudge.web.account.Token> tokens
@param String created = null
@template.account.settings(page = page, title = page.t("account.tokens"), content = @`
  @if(created != null)
    <p class="alert success" role="status">${page.t("account.token-created")}</p>
    @template.ui.code(page = page, title = page.t("account.token"), text = created)
  @endif
  <section class="card">
    <h2>${page.t("account.new-token")}</h2>
    <p class="muted">${page.t("account.tokens.about")}</p>
    @template.ui.form(page = page, action = "/account/tokens", form = form, content = @`
      @template.ui.field(page = page, form = form, name = "name", label = page.t("account.token-name"), hint = page.t("account.token-name.hint"), autocomplete = "off")
      <button class="button primary">${page.t("account.create-token")}</button>
    `)
  </section>
  @if(tokens.isEmpty())
    @template.ui.empty(title = page.t("account.no-tokens"))
  @else
    @template.ui.table(label = page.t("account.tokens"), content = @`
      <thead><tr><th>${page.t("account.token-name")}</th><th>${page.t("account.created")}</th><th><span class="visually-hidden">${page.t("account.revoke")}</span></th></tr></thead>
      <tbody>
        @for(var token : tokens)
          <tr>
            <td class="wrap">${token.name().isEmpty() ? page.t("account.unnamed") : token.name()}</td>
            <td>@template.ui.time(at = token.createdAt(), format = "date")</td>
            <td class="num">@template.ui.action(page = page, action = "/account/tokens/" + token.id() + "/revoke", label = page.t("account.revoke"), kind = "danger small", confirm = page.t("account.revoke.confirm"))</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
`)
