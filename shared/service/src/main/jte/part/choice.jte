@import dev.plumbline.service.pages.View
@param View view
@param String value
@param String label
@param String hint
<label class="check">
  <input type="radio" name="action" value="${value}" required checked="${value.equals(view.fields().text("action"))}">
  <span>${label}</span>
  <span class="hint">${hint}</span>
</label>
