@import dev.plumbline.service.pages.View
@param View view
@param String name
@param String label
@param String... valuesAndLabels
<div class="field">
  <label for="${name}">${label}</label>
  <select id="${name}" name="${name}">
    @for(int i = 0; i < valuesAndLabels.length; i += 2)
      <option value="${valuesAndLabels[i]}" selected="${valuesAndLabels[i].equals(view.fields().text(name))}">${valuesAndLabels[i + 1]}</option>
    @endfor
  </select>
</div>
