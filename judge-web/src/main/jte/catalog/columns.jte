@import org.minojudge.web.catalog.Panel
@param String statement
@param java.util.List<Panel> panels
<div class="problem-columns">
  <div class="stack">
    $unsafe{statement}
    $unsafe{Panel.join(panels, Panel.Place.MAIN)}
  </div>
  <div class="stack workspace">$unsafe{Panel.join(panels, Panel.Place.WORKSPACE)}</div>
</div>
