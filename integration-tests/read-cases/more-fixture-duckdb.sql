CREATE VIEW report AS FROM front_page
