@param String title
@param String subtitle = null
@param gg.jte.Content actions = null
<header class="page-header">
  <div>
    <h1>${title}</h1>
    @if(subtitle != null)
      <p>${subtitle}</p>
    @endif
  </div>
  @if(actions != null)
    <div class="row">${actions}</div>
  @endif
</header>
