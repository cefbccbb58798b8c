@import java.time.Duration
@import org.minojudge.web.catalog.Amounts
@import org.minojudge.web.setter.LastVerification
@param org.minojudge.web.http.Page page
@param org.minojudge.web.setter.Draft draft
@param org.minojudge.core.authoring.Report.Timing timing
@param boolean current
!{var fast = timing.slowestAccepted(); var slow = timing.fastestTooSlow(); Long proposed = timing.proposedMs();}
<section class="card" id="timing">
  <header>
    <h2>${page.t("catalog.time-limit")}</h2>
    @if(current && proposed != null && proposed != timing.limitMs())
      <form method="post" action="${draft.url()}/verify/time-limit">
        @template.ui.csrf(page = page)
        <input type="hidden" name="version" value="${draft.version().id()}">
        <button class="button" name="milliseconds" value="${proposed}">${page.t("setter.take-limit", Amounts.seconds(page, Duration.ofMillis(proposed)))}</button>
      </form>
    @endif
  </header>
  <dl class="stats">
    <div><dt>${page.t(timing.stated() ? "setter.limit-now" : "setter.limit-derived")}</dt><dd>${Amounts.seconds(page, Duration.ofMillis(timing.limitMs()))}</dd></div>
    <div><dt>${page.t("setter.proposed")}</dt><dd>${proposed == null ? "–" : Amounts.seconds(page, Duration.ofMillis(proposed))}</dd></div>
    <div>
      <dt>${page.t("setter.slowest-accepted")}</dt>
      <dd>@if(fast == null)–@else${fast.stopped() ? "> " : ""}${page.t("catalog.milliseconds", fast.timeMs())}<small>${LastVerification.shortName(fast.solution())} · ${fast.test()}</small>@endif</dd>
    </div>
    <div>
      <dt>${page.t("setter.fastest-slow")}</dt>
      <dd>@if(slow == null)–@else${slow.stopped() ? "> " : ""}${page.t("catalog.milliseconds", slow.timeMs())}<small>${LastVerification.shortName(slow.solution())} · ${slow.test()}</small>@endif</dd>
    </div>
  </dl>
</section>
