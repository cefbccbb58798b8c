@import org.minojudge.web.rejudge.Rejudge.State
@param org.minojudge.web.http.Page page
@param State state
<span class="badge ${state == State.APPLIED ? "success" : state == State.DISCARDED ? "" : state == State.JUDGING ? "info" : "warning"}" data-state="${state.name()}">${page.t("rejudge.state." + state)}</span>
