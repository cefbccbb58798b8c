@import org.minojudge.web.http.Menu
@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form query
@param java.util.List<org.minojudge.web.account.AuditLog.Entry> entries
@param String next
@template.layout(page = page, title = page.t("account.audit"), content = @`
  @template.ui.tabs(page = page, menu = Menu.MANAGE)
  @template.ui.header(title = page.t("account.audit"), subtitle = page.t("account.audit.about"))
  @if(entries.isEmpty())
    @template.ui.empty(title = page.t("account.audit.empty"))
  @else
    @template.ui.table(label = page.t("account.audit"), content = @`
      <thead><tr><th>${page.t("account.audit.who")}</th><th>${page.t("account.audit.what")}</th><th>${page.t("account.audit.when")}</th></tr></thead>
      <tbody>
        @for(var entry : entries)
          <tr>
            <td><a href="/manage/users/${entry.actorId()}">${entry.actor()}</a></td>
            <td class="wrap">${page.t(entry.action())}</td>
            <td class="muted">@template.ui.time(at = entry.at())</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
  @template.ui.pager(page = page, query = query, field = "before", next = next)
`)
