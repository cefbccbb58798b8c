@param String href
@param String title
@param String text
@param boolean done
<li data-done="${String.valueOf(done)}"><a href="${href}"><strong>${title}</strong><span class="muted">${text}</span></a></li>
