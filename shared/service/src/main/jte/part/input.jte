@import dev.plumbline.service.pages.View
@param View view
@param String name
@param String label
@param String example = null
@param String hint = null
@param String type = "text"
@param String mode = null
@param String look = ""
@param boolean main = false
<div class="field ${look}">
  <label for="${name}">${label}</label>
  <%-- A form's main field is required, and takes the focus when the form comes back with an error. --%>
  !{boolean blamed = main && view.error() != null;}
  <input id="${name}" name="${name}" type="${type}" inputmode="${mode}" value="${view.fields().text(name)}"
         placeholder="${example}" autocapitalize="none" spellcheck="false" required="${main}" autofocus="${blamed}"
         aria-describedby="${blamed ? "message" : hint == null ? null : name + "-hint"}">
  @if(hint != null)<p class="hint" id="${name}-hint">${hint}</p>@endif
</div>
