@import dev.plumbline.service.pages.View
@param View view
@param String action
@param String button
@param boolean keepsHeaders
<form class="card stack" method="post" action="${action}">
  @template.part.token(view)
  <div class="grid top">
    @template.part.input(view = view, name = "name", label = "Name", example = "Named after the site if empty")
    @template.part.select(view, "schedule", "Schedule", "none", "Only when I ask", "daily", "Every day", "weekly", "Every week", "monthly", "Every month")
  </div>
  @template.part.order(view, button, keepsHeaders)
</form>
