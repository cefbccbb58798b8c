@param org.minojudge.web.http.Page page
@param String title
@param gg.jte.Content content
@param org.minojudge.web.roster.Group parent = null
@template.layout(page = page, title = title, head = @`
  <link rel="stylesheet" href="/static/roster.css">
  <script type="module" src="/static/roster.js"></script>
`, content = @`
  @template.ui.tabs(page = page, menu = org.minojudge.web.http.Menu.MANAGE)
  @if(parent != null)
    <p class="roster-parent no-print"><a href="/manage/groups/${parent.id()}">← ${parent.name()}</a></p>
  @endif
  ${content}
`)
