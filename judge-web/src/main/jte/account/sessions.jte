@param org.minojudge.web.http.Page page
@param java.util.List<org.minojudge.web.account.Session> sessions
@param long current = -1
@template.ui.table(label = page.t("account.sessions"), content = @`
  <thead><tr><th>${page.t("account.signed-in-at")}</th><th>${page.t("account.address")}</th><th>${page.t("account.browser")}</th></tr></thead>
  <tbody>
    @for(var session : sessions)
      <tr>
        <td>@template.ui.time(at = session.createdAt())</td>
        <td class="mono">${session.address()}</td>
        <td>
          @if(session.id() == current)
            <span class="badge success">${page.t("account.this-browser")}</span>
          @else
            <span class="truncate muted" title="${session.userAgent()}">${session.userAgent()}</span>
          @endif
        </td>
      </tr>
    @endfor
  </tbody>
`)
