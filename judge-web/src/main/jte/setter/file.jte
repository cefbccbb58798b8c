@param String name
@param String label
@param String hint = null
@param String accept = null
@param boolean multiple = false
<div class="field">
  <label for="${name}">${label}</label>
  <input id="${name}" name="${name}" type="file" accept="${accept}" multiple="${multiple}">
  @if(hint != null)<p class="hint">${hint}</p>@endif
</div>
