@import java.time.temporal.ChronoUnit
@param java.time.Instant at
@param String format = "datetime"
<time datetime="${at.truncatedTo(ChronoUnit.MILLIS).toString()}" data-format="${format}">${at.toString().substring(0, 16).replace('T', ' ')} UTC</time>
