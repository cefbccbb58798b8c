@param String label
@param gg.jte.Content content
<div class="table" role="region" aria-label="${label}" tabindex="0">
  <table>${content}</table>
</div>
