@param String title
@param String text = null
@param gg.jte.Content actions = null
<div class="empty">
  <p><strong>${title}</strong></p>
  @if(text != null)
    <p>${text}</p>
  @endif
  @if(actions != null)
    <div class="row">${actions}</div>
  @endif
</div>
