@import dev.plumbline.service.pages.View
@param View view
@param String name
@param String label
@param String hint
<label class="check">
  <input type="checkbox" name="${name}" checked="${view.fields().has(name)}">
  <span>${label}</span>
  <span class="hint">${hint}</span>
</label>
