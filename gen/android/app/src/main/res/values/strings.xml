<resources>
    <string name="app_name">"Super Tic Tac Toe"</string>
    <string name="main_activity_title">"Super Tic Tac Toe"</string>
</resources>