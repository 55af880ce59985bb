<div aria-hidden="true"></div>
