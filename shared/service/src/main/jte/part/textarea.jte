@import dev.plumbline.service.pages.View
@param View view
@param String name
@param String label
@param String hint
@param String example = null
@param int rows = 2
<div class="field">
  <label for="${name}">${label}</label>
  <textarea id="${name}" name="${name}" rows="${rows}" placeholder="${example}" autocapitalize="none" spellcheck="false"
            aria-describedby="${name}-hint">${"\n" + view.fields().text(name)}</textarea>
  <p class="hint" id="${name}-hint">${hint}</p>
</div>
