@param String events
@param String label
@param Integer done = null
@param Integer total = null
<script type="module" src="/static/progress.js"></script>
<noscript><meta http-equiv="refresh" content="3"></noscript>
<div class="field" data-progress="${events}">
  <span role="status">${label}</span>
  <progress aria-label="${label}" value="${done == null ? null : done.toString()}" max="${total == null ? null : total.toString()}"></progress>
</div>
