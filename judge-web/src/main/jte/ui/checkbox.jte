@param org.minojudge.web.http.Form form
@param String name
@param String label
<label class="check"><input type="checkbox" name="${name}" value="true" checked="${form.value(name).equals("true")}">${label}</label>
