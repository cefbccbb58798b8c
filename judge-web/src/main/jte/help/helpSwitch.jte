@param org.minojudge.web.http.Page page
@param String url
@param boolean on
@param boolean searchable
<section class="card" id="help-switch">
  <header>
    <h2>${page.t("help.switch")} <span class="badge">${page.t("help.staff-only")}</span></h2>
    @template.ui.action(page = page, action = url + "/help", label = page.t(on ? "help.switch.turn-off" : "help.switch.turn-on"), kind = "small", name = "on", value = String.valueOf(!on))
  </header>
  <p class="muted">${page.t(on ? "help.switch.on" : "help.switch.off")} ${on && !searchable ? page.t("help.no-generator") : ""}</p>
</section>
