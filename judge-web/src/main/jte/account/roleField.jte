@import java.util.Map
@import java.util.stream.Stream
@import org.minojudge.web.http.Role
@param org.minojudge.web.http.Page page
@param org.minojudge.web.http.Form form
@param String any = null
!{var roles = Stream.of(Role.values()).map(role -> Map.entry(role.id(), page.t("account.role." + role.id()))).toList();}
@template.ui.select(page = page, form = form, name = "role", label = page.t("account.role"), options = roles, any = any)
