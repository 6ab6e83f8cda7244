@import dev.plumbline.service.pages.View
@param View view
@param String to
@param String label
@param String look = "quiet small"
<form method="post" action="${to}">
  @template.part.token(view)
  <button class="button ${look}">${label}</button>
</form>
